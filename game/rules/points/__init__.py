"""What a dike and a sea are worth."""
