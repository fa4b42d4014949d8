"""Eight Off: rules, boards, layout, solver and advice. No Qt."""
