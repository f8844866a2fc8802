/** Finds the exporter for each target, and plans batches. */
@NullMarked
package wipeline.export.all;

import org.jspecify.annotations.NullMarked;
