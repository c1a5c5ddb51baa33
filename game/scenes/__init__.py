"""The screens. Each ties the controls, the rules and the view together."""
