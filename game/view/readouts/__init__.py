"""The words and gauges that are shown over the field and under it."""
