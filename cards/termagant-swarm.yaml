name: Termagant Swarm
type: Creature - Tyranid
cost: '{X}{G}'
pt: 0/0
keywords: [ravenous]
abilities:
- kind: triggered
  effects:
  - kind: create_token
    face:
      name: Tyranid
      type: Creature - Tyranid
      pt: 1/1
      colors: [green]
    amount: {kind: stat, stat: power}
  'on':
  - {event: moves, subject: self, origin: battlefield, destination: graveyard}
