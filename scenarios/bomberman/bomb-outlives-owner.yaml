name: A bomb goes off and scores after its owner is out
game: bomberman
options:
  pace: turns
  rules: { lives: 1, bombs: 2, dropPercent: 0 }
  map: |
    1.....+
    #######
    2#####d
steps:
  - bomb right x4
  - bomb left x2
  - { move: wait x5, expect: { players.0: { lives: 0, score: 0 } } }
  - { move: wait x4, expect: { players.0: { lives: 0, score: 10 } } }
