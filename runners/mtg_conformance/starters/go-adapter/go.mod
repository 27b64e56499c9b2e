module mtg-conformance-adapter

go 1.21
