name: A flame takes one life, and the player stays in place
game: bomberman
options:
  pace: turns
  map: |
    1..
    ###
    ##d
steps:
  - bomb x11
  - expect: { players.0: { x: 0, y: 0, lives: 2, invulnerableTicks: 6 } }
