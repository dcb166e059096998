"""Running an engine under watch, for audits and simulations."""
