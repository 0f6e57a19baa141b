name: A disease lasts 60 steps
game: bomberman
seed: 0
options:
  mode: battle
  pace: turns
  map: |
    1U.
    ###
    ##2
steps:
  - { move: right, expect: { players.0.diseaseTicks: 60 } }
  - { move: wait x59, events: [], expect: { players.0.diseaseTicks: 1 } }
  - { move: wait, events: [cured], expect: { players.0.disease: null } }
---
name: It passes by touch with the time that is left, and the carrier keeps it
game: bomberman
seed: 5
options:
  mode: battle
  pace: turns
  map: |
    1U.2
    ####
    ####
steps:
  - { move: right, events: [power-up-taken, { type: infected, disease: no-bombs }] }
  - { move: right, expect: { players.1.disease: null } }
  - move: right
    events: [{ type: infected, seat: 1 }]
    expect:
      players: [{ disease: no-bombs, diseaseTicks: 58 }, { disease: no-bombs, diseaseTicks: 58 }]
