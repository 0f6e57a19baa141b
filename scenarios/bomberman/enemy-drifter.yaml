name: A drifter wanders
game: bomberman
options:
  pace: turns
  map: |
    1##
    ###
    #d.
steps:
  - { move: wait x2, expect: { enemies: [{ x: 2 }] } }
  - { move: wait x2, expect: { enemies: [{ x: 1 }] } }
