"""The Columns view: what each sheet and column became, and correcting that in rules.yaml."""
