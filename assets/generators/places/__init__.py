"""Models and traces the places in `assets/places`. Lengths are in metres; z is up, and y leads away from the player."""
