name: Of two players who bomb one tile at once, one places a bomb
game: bomberman
options:
  mode: battle
  pace: turns
  map: |
    1.2
    ###
    ###
steps:
  - right, left
  - { move: "bomb, bomb", events: [bomb-placed], expect: { bombs: [{ x: 1 }] } }
