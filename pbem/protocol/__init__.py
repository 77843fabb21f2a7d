"""The step from one turn to the next, the checks on a chain, and the audit."""
