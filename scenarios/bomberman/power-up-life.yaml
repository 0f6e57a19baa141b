name: A life adds one
game: bomberman
options:
  mode: battle
  pace: turns
  map: |
    1L.
    ###
    ##2
steps:
  - { move: right, events: [{ type: power-up-taken, kind: life }], expect: { players.0.lives: 2 } }
