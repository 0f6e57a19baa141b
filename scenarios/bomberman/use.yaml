name: use does nothing without an item for it
game: bomberman
options:
  mode: battle
  pace: turns
  items: party
  map: |
    1..
    ###
    ##2
steps:
  - bomb
  - { move: use, events: [], expect: { bombs: [{ x: 0 }] } }
