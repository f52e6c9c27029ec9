"""The specification's accuracy rules: what another implementation may give for an operator."""
