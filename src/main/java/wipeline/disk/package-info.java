/** The one gate through which files are made, replaced and deleted. */
@NullMarked
package wipeline.disk;

import org.jspecify.annotations.NullMarked;
