/** Measures a transition for the faults that an audience would see. */
@NullMarked
package wipeline.check;

import org.jspecify.annotations.NullMarked;
