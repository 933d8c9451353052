"""One package a skin. Each exports PICTURES, its drawing functions in sheet order."""
