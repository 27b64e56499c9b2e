id: casts-of-a-commander-are-counted
title: An effect counts the times a commander was cast from the command zone
why: Commander's Insignia gives +1/+1 after one cast.
rules: [903.8]
editions: {from: 2026}
variant: commander
players:
  alice:
    battlefield: [Plains, Commander's Insignia, Grizzly Bears]
    command: [{card: 'Isamaru, Hound of Konda', as: dog, commander: true}]
  bob: {}
script:
  - expect: {objects: {Grizzly Bears: {pt: 2/2}}}
  - cast: dog
expect:
  objects: {Grizzly Bears: {pt: 3/3}}
