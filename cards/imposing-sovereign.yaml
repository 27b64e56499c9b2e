name: Imposing Sovereign
type: Creature - Human Noble
cost: '{1}{W}'
pt: 2/1
abilities:
- kind: enters
  what:
    kind: filter
    all: [Creature]
    controller: opponents
  tapped: true
