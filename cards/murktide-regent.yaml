name: Murktide Regent
type: Creature - Dragon
cost: '{5}{U}{U}'
pt: 3/3
keywords: [delve, flying]
abilities:
- kind: enters
  counters:
  - counter: +1/+1
    amount:
      kind: count
      of:
        kind: fitting
        of: {kind: delved}
        fits:
          kind: filter
          any: [Instant, Sorcery]
- kind: triggered
  effects:
  - {kind: put_counters, counter: +1/+1}
  'on':
  - event: moves
    subject:
      kind: filter
      all: [card]
      any: [Instant, Sorcery]
      owner: you
    origin: graveyard
