name: A bomb placed in a flame goes off at once
game: bomberman
options:
  pace: turns
  map: |
    1..
    ###
    ##d
steps:
  - bomb x11
  - { move: bomb, events: [bomb-placed, exploded], expect: { bombs: [] } }
