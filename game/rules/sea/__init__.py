"""The field, and what water does on it: tides, drains, puddles and breaches."""
