name: Each kind of enemy has its speed
game: bomberman
options:
  map: |
    1######
    #######
    d#s#t#e
steps:
  - expect:
      enemies:
        - { kind: drifter, moveTicks: 30 }
        - { kind: stalker, moveTicks: 24 }
        - { kind: tracker, moveTicks: 22 }
        - { kind: evader, moveTicks: 18 }
