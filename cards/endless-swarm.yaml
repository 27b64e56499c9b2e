name: Endless Swarm
type: Sorcery
cost: '{5}{G}{G}{G}'
keywords: [epic]
abilities:
- kind: spell
  effects:
  - kind: create_token
    face:
      name: Snake
      type: Creature - Snake
      pt: 1/1
      colors: [green]
    amount:
      kind: count
      of:
        kind: filter
        all: [card]
        zone: hand
        owner: you
