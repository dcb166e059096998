"""Whether the whole book is true: rule coverage, changed constants, typed numbers and unused terms."""
