"""Running a rulebook's examples against the engine, or against the formulas alone."""
