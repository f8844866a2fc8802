/** The document: an immutable tree of records, and the declarations of its parameters. */
@NullMarked
package wipeline.model;

import org.jspecify.annotations.NullMarked;
