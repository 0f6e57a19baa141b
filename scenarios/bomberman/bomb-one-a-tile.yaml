name: A tile holds one bomb
game: bomberman
options:
  pace: turns
  rules: { bombs: 2 }
  map: |
    1..
    ###
    ##d
steps:
  - bomb
  - { move: bomb, events: [], expect: { bombs.length: 1 } }
