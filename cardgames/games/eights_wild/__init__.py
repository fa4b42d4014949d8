"""8s Wild: rules, scoring, layout, par and the practice hint. No Qt."""
