name: Yoshimaru, Ever Faithful
type: Legendary Creature - Dog
cost: '{W}'
pt: 1/1
abilities:
- kind: triggered
  effects:
  - {kind: put_counters, counter: +1/+1}
  'on':
  - event: moves
    subject:
      kind: filter
      all: [Legendary, permanent]
      controller: you
      but: self
    destination: battlefield
