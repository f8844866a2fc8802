package wipeline.edit;

import wipeline.model.Property;

/** Names one key, by its track and its time there. */
public record KeyRef(Property property, double time) {}
