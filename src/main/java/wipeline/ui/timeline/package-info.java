/** The timeline: transport, ruler, dope sheet and curves. */
@NullMarked
package wipeline.ui.timeline;

import org.jspecify.annotations.NullMarked;
