name: A chord with wrong flags sets off every mine that it hits
game: minesweeper
options:
  layout: |
    *.*
    ...
steps:
  - reveal 1 0
  - flag 0 1
  - flag 2 1
  - move: chord 1 0
    events: [opened, exploded, exploded, ended]
    expect:
      status: lost
      rows: |
        X2X
        !2!
