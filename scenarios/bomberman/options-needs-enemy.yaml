name: A classic map needs an enemy
game: bomberman
options:
  map: |
    1..
    ...
    ...
refused: map needs an enemy
