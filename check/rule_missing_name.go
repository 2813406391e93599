package check

// findMissingNames reports, at a file's first level, the optional names that
// the whole file lacks.
func findMissingNames(j *judge) error {
	if len(j.file.Levels) > 0 {
		return nil
	}
	for _, message := range j.file.missing {
		j.report(Finding{
			Message: message, Place: j.level.Place,
			Help: "add it, ask for it in fewer files, or allow missing-name if not every map has one",
		})
	}
	return nil
}
