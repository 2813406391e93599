package cli

import (
	"errors"

	"github.com/spf13/cobra"

	"github.com/gridkit/gridkit/cmd/internal/app"
	"github.com/gridkit/gridkit/mines/replay"
)

func (con *console) minesExportCommand() *cobra.Command {
	format := replay.RAWVF
	command := &cobra.Command{
		Use:   "export [GAME]",
		Short: "Write a saved game or a replay as RAWVF or EVF",
		Long: `Write a saved game, or a replay in any format, for other programs to play back.

The result has every click and its time, but not the pointer's way between them.
Both formats hold only flat boards with 8 neighbours, of up to 255x255 cells.`,
		Example: `  gridkit mines export examples/mines/game.json
  gridkit mines export examples/mines/game.json --output evf > game.evf`,
		Args: cobra.MaximumNArgs(1),
	}
	choiceFlag(command, (*string)(&format), "output", "the format to write", string(replay.RAWVF), string(replay.EVF))
	orSaved := savedFlag(command)
	command.RunE = func(_ *cobra.Command, args []string) error {
		args, err := orSaved(args)
		if err != nil {
			return err
		}
		return con.minesExport(optionalFile(args), format)
	}
	return command
}

func (con *console) minesExport(path string, format replay.Format) error {
	if format == replay.EVF && isTerminal(con.stdout) {
		return errors.New("EVF is binary: send it to a file, as in > game.evf")
	}
	game, err := readMines(con, path, app.MinesInput{}, app.MinesInput.Replay)
	if err != nil {
		return err
	}
	if err := replay.Write(con.out, game, format); err != nil {
		return err
	}
	if game.Untimed {
		con.warn("this save kept no times for its moves, so they are written as 0")
	}
	return nil
}
