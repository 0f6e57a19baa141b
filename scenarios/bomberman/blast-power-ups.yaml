name: A blast passes over power-ups, and destroys them
game: bomberman
options:
  pace: turns
  map: |
    1BRS
    ####
    ###d
steps:
  - bomb x11
  - expect: { powerUps: [{ kind: speed, x: 3 }] }
