name: A battle with no player left is a draw
game: bomberman
options:
  mode: battle
  pace: turns
  map: |
    1.2
    ###
    ###
steps:
  - bomb x11
  - expect: { status: draw, winner: null }
