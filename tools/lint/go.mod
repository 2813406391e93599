// This file only keeps Go from looking for packages in node_modules.
module github.com/gridkit/gridkit/tools/lint

go 1.26.0
