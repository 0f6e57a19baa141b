name: max-range gives the greatest range at once
game: bomberman
options:
  mode: battle
  pace: turns
  map: |
    1F.
    ###
    ##2
steps:
  - { move: right, expect: { players.0.range: 10 } }
