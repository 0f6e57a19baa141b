name: A block's drop appears when its flame is out
game: bomberman
options:
  pace: turns
  rules: { dropPercent: 100 }
  map: |
    1+.
    ###
    ##d
steps:
  - { move: bomb x13, expect: { powerUps: [] } }
  - { move: wait, events: [power-up-appeared], expect: { powerUps: [{ x: 1, y: 0 }] } }
