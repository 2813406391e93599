module github.com/gridkit/gridkit

go 1.26.0
