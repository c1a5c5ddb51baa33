"""The table of settings, where their values come from, and those in force."""
