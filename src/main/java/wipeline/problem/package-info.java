/** How Wipeline tells its users what went wrong. */
@NullMarked
package wipeline.problem;

import org.jspecify.annotations.NullMarked;
