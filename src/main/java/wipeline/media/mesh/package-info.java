/** 3D models and primitives. */
@NullMarked
package wipeline.media.mesh;

import org.jspecify.annotations.NullMarked;
