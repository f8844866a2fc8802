package wipeline.ui;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledIf;

/** Marks tests that open the window. Plain Maven skips them where there is no display; ./check makes one. */
@java.lang.annotation.Retention(java.lang.annotation.RetentionPolicy.RUNTIME)
@EnabledIf("wipeline.Studio#hasDisplay")
@Test
@interface WindowTest {}
