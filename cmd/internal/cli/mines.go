package cli

import "github.com/spf13/cobra"

func (con *console) minesCommand() *cobra.Command {
	command := parentCommand(&cobra.Command{
		Use:   "mines",
		Short: "Minesweeper: hints, boards, exact odds, a solver, a coach and the game",
		Long: `Minesweeper under any neighbourhood, on a plane or a torus.

A board is rows of * and ., an MBF file or a Tatham game ID. A position is rows
of digits, ? (covered) and F (flag), or a .mine or .board file. A replay (AVF,
RMV, MVF, EVF or RAWVF) or a saved game serves as either.`,
		Example: `  gridkit mines play
  gridkit mines new --preset beginner | gridkit mines hints`,
	})
	command.AddCommand(con.minesHintsCommand(), con.minesNewCommand(), con.minesOpenCommand(), con.minesStatsCommand(),
		con.minesAnalyzeCommand(), con.minesBenchCommand(), con.minesPlayCommand(),
		con.minesReviewCommand(), con.minesExportCommand())
	return command
}
