/** The command line. */
@NullMarked
package wipeline.cli;

import org.jspecify.annotations.NullMarked;
