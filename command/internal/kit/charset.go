package kit

import (
	"io"

	"github.com/spf13/cobra"

	"boneyard/internal/locale"
)

// Transcode makes commands print their text in a terminal's encoding. JSON, exports and backups stay as they are.
func Transcode(root *cobra.Command, charset locale.Charset) {
	if charset.UTF8() {
		return
	}
	out := root.OutOrStdout()
	root.SetErr(charset.Writer(root.ErrOrStderr()))
	Walk(root, func(cmd *cobra.Command) { cmd.SetOut(textOrData{cmd, charset.Writer(out), out}) })
}

// textOrData chooses at each write, since it is made before the flags are read.
type textOrData struct {
	cmd        *cobra.Command
	text, data io.Writer
}

func (w textOrData) Write(p []byte) (int, error) {
	if name := w.cmd.Name(); WantsJSON(w.cmd) || name == "export" || name == "backup" {
		return w.data.Write(p)
	}
	return w.text.Write(p)
}
